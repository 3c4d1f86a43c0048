/** The answer of a part that may hang, or an error once it has had its time. */
export async function within<T>(seconds: number, answer: Promise<T>): Promise<T> {
  const overdue = Promise.withResolvers<never>();
  const timer = setTimeout(() => overdue.reject(new Error(`No answer in ${seconds} s.`)), seconds * 1000);
  try {
    return await Promise.race([answer, overdue.promise]);
  } finally {
    clearTimeout(timer);
  }
}
