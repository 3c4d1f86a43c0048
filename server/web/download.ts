export interface Download {
  body: BodyInit;
  contentType: string;
  filename: string;
  size?: number;
  /** Shown in the browser instead of saved. */
  inline?: boolean;
}

export function downloadResponse({ body, contentType, filename, size, inline }: Download): Response {
  const ascii = filename.replace(/[^\w.() -]/g, "_");
  const encoded = encodeURIComponent(filename).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const headers = new Headers({
    "Content-Type": contentType,
    "Content-Disposition": `${
      inline ? "inline" : "attachment"
    }; filename="${ascii}"; filename*=UTF-8''${encoded}`,
  });
  if (size !== undefined) headers.set("Content-Length", String(size));
  return new Response(body, { headers });
}
