declare module "css-has-pseudo/browser" {
  export default function followHas(document: Document, options: { forcePolyfill: boolean }): void;
}
