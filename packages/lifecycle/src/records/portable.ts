// File names that every system can check out.

/** Windows keeps these for devices, with any ending: `aux.port.md` cannot exist there. */
const DEVICE = /(?<=^|\/)(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?=[./]|$)/giu;
const NOT_ALLOWED = /[<>:"|?*\\\p{Cc}]|[. ](?=\/|$)/gu;

export const portablePath = (path: string): string => path.replace(DEVICE, "$&_").replace(NOT_ALLOWED, "_");
