import type { JSX } from "preact";
import { Name } from "../ui/Name.tsx";

interface SentenceProps {
  names: readonly string[];
  children: string;
}

/** Text in which these names are marked as names, so that a browser's translation leaves them alone. */
export function Sentence({ names, children: text }: SentenceProps): JSX.Element {
  const name = names.filter((name) => text.includes(name)).sort((a, b) => b.length - a.length)[0];
  if (!name) return <>{text}</>;
  const others = names.filter((other) => other !== name);
  const parts = text.split(name);
  // Someone called Al is not in "Also".
  const inWord = parts.some(
    (part, i) => i > 0 && /\p{sc=Latn}/u.test(parts[i - 1]!.slice(-1) + part.slice(0, 1)),
  );
  return (
    <>
      {(inWord ? [text] : parts).map((part, i) => [
        i > 0 && <Name key="name">{name}</Name>,
        <Sentence key="rest" names={others}>
          {part}
        </Sentence>,
      ])}
    </>
  );
}
