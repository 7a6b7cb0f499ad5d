/** A name that may wrap after its underscores, where a browser would otherwise cut it in mid-word. */
export function ClassName({ name }: { name: string }) {
  return <>{name.split(/(?<=_)/).map((part) => [part, <wbr />])}</>;
}
