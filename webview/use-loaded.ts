// A value that has to be asked for.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Loads again when `inputs` change. The last value stays until then, and an overtaken reply is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  useLayoutEffect(() => {
    let current = true;
    void load().then((loaded) => {
      if (current) setValue(loaded);
    });
    return () => {
      current = false;
    };
  }, inputs);
  return value;
}
