// Folders whose files are not the repository's own word: what tests read, what is shown as a sample, and copies.

const TEST_INPUT =
  /^(?:_*tests?_*|_*mocks?_*|_+snapshots_+|test[-_]?(?:data|cases|files|repos?|projects?)|(?:.*[-_.])?fixtures?(?:[-_.].*)?)$/;
const SAMPLE = /^(?:(?:examples?|samples?)(?:[-_].*)?|.*[-_](?:examples?|samples?)|[_.]?templates?|\{\{.*)$/;
const VENDORED = /^(?:_?vendor(?:ed|s)?|(?:third|3rd)[-_]?party|node_modules|bower_components|site-packages|\.?venv)$/;
/** Another checkout, a documentation site's frozen versions, and its built pages. */
const COPY = /^(?:\.?worktrees?|(?:.*_)?versioned_docs|_site|_build)$/;

const KINDS = [TEST_INPUT, SAMPLE, VENDORED, COPY];

/** Whether a folder, given from the root, is or lies in one of fixtures, examples, or vendored or worktree copies. */
export const isFixtureOrCopy = (folder: string): boolean =>
  folder
    .toLowerCase()
    .split("/")
    .some((name) => KINDS.some((kind) => kind.test(name)));
