import type { PlayStyle } from '../../core/playStyle';
import { t } from '../../text/translate';

export function describePlayStyle({ device: used, speed, untimed }: PlayStyle): string {
  const device = t(`device.${used}`);
  if (untimed) return t('playStyle.untimed', { device });
  return speed < 100 ? t('playStyle.slowed', { device, speed }) : device;
}
