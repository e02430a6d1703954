/** The part of the vendored library that we use. */
declare const Idiomorph: {
  morph(
    region: Element,
    html: string,
    options: {
      morphStyle: "innerHTML";
      callbacks: { beforeAttributeUpdated(attribute: string, element: Element): boolean };
    },
  ): void;
};
