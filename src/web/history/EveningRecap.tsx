export { Past as EveningRecap } from "./LookBackDialog.tsx";
