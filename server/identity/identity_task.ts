export default function task(_input: unknown): Promise<void> {
  return Promise.resolve();
}
