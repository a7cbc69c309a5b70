/** The words of a relation's name, whether it is written "founded by", "founded_by" or "foundedBy". */
export function nameWords(name: string): string[] {
  return name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? [];
}
