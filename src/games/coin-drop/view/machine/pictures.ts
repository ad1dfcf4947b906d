import autumn from '../../art/perks/autumn.svg';
import closeShave from '../../art/perks/closeShave.svg';
import daredevil from '../../art/perks/daredevil.svg';
import dividend from '../../art/perks/dividend.svg';
import domino from '../../art/perks/domino.svg';
import drumroll from '../../art/perks/drumroll.svg';
import encore from '../../art/perks/encore.svg';
import firecracker from '../../art/perks/firecracker.svg';
import interest from '../../art/perks/interest.svg';
import ladder from '../../art/perks/ladder.svg';
import lightning from '../../art/perks/lightning.svg';
import magnet from '../../art/perks/magnet.svg';
import mouse from '../../art/perks/mouse.svg';
import nestEgg from '../../art/perks/nestEgg.svg';
import net from '../../art/perks/net.svg';
import pinball from '../../art/perks/pinball.svg';
import polish from '../../art/perks/polish.svg';
import popcorn from '../../art/perks/popcorn.svg';
import press from '../../art/perks/press.svg';
import sacks from '../../art/perks/sacks.svg';
import safe from '../../art/perks/safe.svg';
import shedding from '../../art/perks/shedding.svg';
import snowball from '../../art/perks/snowball.svg';
import thermometer from '../../art/perks/thermometer.svg';
import trampoline from '../../art/perks/trampoline.svg';
import umbrella from '../../art/perks/umbrella.svg';
import type { PerkId } from '../../rules/jackpot/machine/perks/index';

export const PERK_PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    firecracker,
    lightning,
    domino,
    magnet,
    snowball,
    popcorn,
    press,
    pinball,
    trampoline,
    sacks,
    polish,
    autumn,
    closeShave,
    daredevil,
    shedding,
    umbrella,
    ladder,
    thermometer,
    net,
    encore,
    drumroll,
    interest,
    safe,
    mouse,
    nestEgg,
    dividend,
  } satisfies Record<PerkId, string>),
);
