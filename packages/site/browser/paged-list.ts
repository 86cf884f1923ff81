import { element, number } from "./dom.ts";
import { unfolded } from "./place.ts";

export interface PagedList extends HTMLDivElement {
  /** Draws the pages up to that of an item. */
  reach(place: number): void;
}

/** A list that draws its items a page at a time, so that its cost does not grow with the log. It starts as a list of that `name` was left. */
export function pagedList<Item>(
  className: string,
  items: readonly Item[],
  pageSize: number,
  draw: (item: Item) => HTMLLIElement,
  name = `${className} ${location.hash}`,
): PagedList {
  const list = element("ul", { className });
  const more = element("button", { className: "more" });
  const reach = (place: number): void => {
    const count = (Math.floor(place / pageSize) + 1) * pageSize;
    for (const item of items.slice(list.children.length, count)) list.append(draw(item));
    if (count > pageSize) unfolded.set(name, list.children.length);
    const left = items.length - list.children.length;
    more.textContent = `Show more (${number(left)} left)`;
    if (left === 0) more.remove();
  };
  more.onclick = () => {
    const next = list.children.length;
    reach(next);
    list.children[next]?.querySelector("a")?.focus();
  };
  const whole = element("div", {}, list, more);
  reach((unfolded.get(name) ?? 1) - 1);
  return Object.assign(whole, { reach });
}
