/** The bundler and the test runner both import such a file as its text. */
declare module "*?raw" {
  const text: string;
  export default text;
}
