/** Saves a file on this device. */
export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address only after the person confirms.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
