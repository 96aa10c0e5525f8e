/** Whether a key belongs to an input method. Its first key, and in Safari its last, say so only by this code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
