export function grouped(amount: number): string {
  return String(amount).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

export function dollars(amount: number): string {
  return `$${grouped(amount)}`;
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Only all of it reads 100%. */
export function percent(share: number, decimals = 0): string {
  const text = (share * 100).toFixed(decimals);
  return share < 1 && Number(text) === 100 ? percent(share, decimals + 1) : `${text}%`;
}
