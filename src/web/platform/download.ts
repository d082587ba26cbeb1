/** Saves text or a picture as a file on this device. */
export function download(name: string, contents: string | Blob, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after the person confirms.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
