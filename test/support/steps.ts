/** Runs sliced work to its end. */
export function finished<Value>(steps: Generator<void, Value>) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
