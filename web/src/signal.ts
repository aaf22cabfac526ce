/** An event with typed arguments. Listeners are called at once, in the order of their arrival. */
export class Signal<Values extends unknown[] = []> {
  private readonly listeners: ((...values: Values) => void)[] = [];

  listen(listener: (...values: Values) => void): void {
    this.listeners.push(listener);
  }

  emit(...values: Values): void {
    for (const listener of this.listeners) listener(...values);
  }
}
