/** What Segmented and Select both take. */
export interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  value: Value;
  options: readonly { readonly value: Value; readonly label: string }[];
  onChange: (value: Value) => void;
  className?: string;
}
