const UNITS = ["bytes", "KiB", "MiB", "GiB"];

export function byteSize(max: number): (text: string) => number {
  return (text) => {
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(?:([kmg])i?)?b?$/i.exec(text) ?? [];
    const value = Math.floor(Number(amount) * 1024 ** " kmg".indexOf(unit?.toLowerCase() ?? " "));
    if (value >= 1 && value <= max) return value;
    throw new Error(`Expected a size such as 4096, 500K or 64M, up to ${formatBytes(max)}.`);
  };
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}
