import type { Strength } from "../../../host/engine/set-up.ts";

export const STRENGTH_OPTIONS: { value: Strength; label: string }[] = [
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
];
