declare module "virtual:game-icons/*" {
  /** SVG path data, 512 units square. */
  const path: string;
  export default path;
}
