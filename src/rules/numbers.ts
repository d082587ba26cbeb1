/** A number that the compiler won't take for a number of another kind, though a plain one passes for any. */
export type NumberOf<Kind> = number & { readonly kind?: Kind };

/** A card is its number, from 1 (the best) to 12. A Jester is 13. */
export type Card = NumberOf<"card">;

/** Someone in one hand: their place in the deal, from 0. It stays the same through a greater revolution. */
export type Player = NumberOf<"player">;

/** A place in a ranking or in the order of going out, from 0 at the top. */
export type Rank = NumberOf<"rank">;
