/**
 * The ways in which a schema breaks its released form. An input must still accept all that it did. An output must
 * still be accepted by the released schema, and keep its fields.
 */
export function breaks(released, current, direction) {
  const [narrow, wide] = direction === "input" ? [released, current] : [current, released];
  const resolve = (root, node) => (node?.$ref ? resolve(root, root.definitions[node.$ref.split("/").pop()]) : node);
  const choices = (root, node) =>
    resolve(root, node)?.anyOf?.flatMap((each) => choices(root, each)) ?? [resolve(root, node)];
  const valuesOf = (node) => node.enum ?? ("const" in node ? [node.const] : undefined);

  function single(inner, outer, path) {
    if (!inner || !outer) return (direction === "input" ? outer : inner) ? [] : [`${path} is gone`];
    const faults = [];
    const isAllowed = (type) =>
      [outer.type].flat().some((each) => each === type || (each === "number" && type === "integer"));
    if (![inner.type].flat().every(isAllowed)) faults.push(`${path} changed its type`);
    if (valuesOf(outer) && !valuesOf(inner)?.every((value) => valuesOf(outer).includes(value)))
      faults.push(`${path} changed its values`);
    for (const bound of ["minimum", "minLength"])
      if (outer[bound] > (inner[bound] ?? -Infinity)) faults.push(`${path} changed its ${bound}`);
    for (const name of outer.required ?? [])
      if (!inner.required?.includes(name)) faults.push(`${path}.${name} changed whether it is required`);
    for (const name of Object.keys({ ...inner.properties, ...outer.properties })) {
      faults.push(...within(inner.properties?.[name], outer.properties?.[name], `${path}.${name}`));
    }
    return inner.items ? [...faults, ...within(inner.items, outer.items, `${path}[]`)] : faults;
  }

  function within(inner, outer, path) {
    return choices(narrow, inner).flatMap((each) => {
      const tries = choices(wide, outer).map((other) => single(each, other, path));
      return tries.some((faults) => faults.length === 0) ? [] : tries[0];
    });
  }

  return current ? within(narrow, wide, "") : ["the schema is gone"];
}
