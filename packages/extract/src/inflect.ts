const IRREGULAR_PAST: ReadonlyMap<string, string> = new Map(
  `become:became begin:began break:broke bring:brought build:built buy:bought choose:chose come:came do:did draw:drew
   drive:drove fall:fell fight:fought find:found fly:flew get:got give:gave go:went grow:grew have:had hold:held lead:led
   leave:left lose:lost make:made meet:met pay:paid run:ran see:saw sell:sold send:sent sing:sang speak:spoke spend:spent
   take:took teach:taught win:won write:wrote`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

function past(verb: string): string {
  return IRREGULAR_PAST.get(verb) ?? `${verb.replace(/(?<=[^aeiou])y$/, 'i').replace(/e$/, '')}ed`;
}

function thirdPerson(verb: string): string {
  return verb === 'have' ? 'has' : `${verb.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=[sxzo]|[cs]h)$/, 'e')}s`;
}

/** Puts a question's auxiliary back with its verb: "did" and "study at" give "studied at". */
export function inflect(auxiliary: string, predicate: string): string {
  const verb = /(?<=^(?:(?:first|last|\w{4,}ly) (?=\w))?)(?!(?:first|last|\w{4,}ly) \w)\w+/;
  switch (auxiliary.toLowerCase()) {
    case 'did':
      return predicate.replace(verb, past);
    case 'does':
      return predicate.replace(verb, thirdPerson);
    case 'do':
      return predicate;
    default:
      return `${auxiliary} ${predicate}`.trim();
  }
}
