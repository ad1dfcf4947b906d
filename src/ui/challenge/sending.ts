import { useArcade } from '../context';

/** The system's sheet would strand a gamepad or a switch. */
export function useCanUseSheet(): boolean {
  return useArcade(({ device, settings }) => device !== 'gamepad' && !settings.oneSwitch);
}

/** `refused` also where the browser has no share sheet, or none for files. */
export async function sendBySheet(data: ShareData): Promise<'shared' | 'cancelled' | 'refused'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : 'refused';
  }
}

export async function copy(text: string): Promise<'copied' | 'manual'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'manual';
  }
}
