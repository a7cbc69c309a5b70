/** Gives a repeated id its file's name, and a number if that is not enough, so that each id names one text. */
export function createIdNamer(): (id: string, file: string) => string {
  const uses = new Map<string, number>();
  return (id, file) => {
    const base = uses.has(id) ? `${file}#${id}` : id;
    let unique = base;
    while (uses.has(unique)) {
      const count = uses.get(base)! + 1;
      uses.set(base, count);
      unique = `${base}#${count}`;
    }
    uses.set(unique, 1);
    return unique;
  };
}
