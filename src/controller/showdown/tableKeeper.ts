import { createStore, type StoreApi } from 'zustand';
import { LATEST_RULES } from '../../games/showdownEntry';
import { newTable, type Table } from '../../party/showdown';
import type { WriteFailure } from '../../storage/safeStorage';
import { readTable } from '../../storage/showdownFormat';
import { SingleRecord } from '../../storage/singleRecord';
import type { ArcadeStore } from '../../store/arcadeStore';

export interface Kept {
  table: Table;
  /** Why it would not survive a reload. */
  failure: WriteFailure | null;
}

/** Holds Showdown's table, and keeps it in storage. */
export class TableKeeper {
  readonly store: StoreApi<Kept>;
  readonly #arcade: ArcadeStore;
  readonly #record: SingleRecord<Table>;

  constructor(arcade: ArcadeStore) {
    this.#arcade = arcade;
    this.#record = new SingleRecord(arcade.getState().storage, 'showdown', (data) =>
      readTable(data, LATEST_RULES),
    );
    this.store = createStore(() => this.#read());
  }

  get table(): Table {
    return this.store.getState().table;
  }

  /** Takes up what another tab has written, and returns whether there was any. */
  follow(): boolean {
    const isStale = this.#record.hasChangedElsewhere;
    if (isStale) this.store.setState(this.#read());
    return isStale;
  }

  change(changes: Partial<Table>): void {
    const table = { ...this.table, ...changes };
    this.store.setState({ table, failure: this.#record.save(table) });
  }

  discardDamaged(): void {
    this.#record.discardDamaged();
    this.change({});
  }

  #read(): Kept {
    const { value, readError = null } = this.#record.load();
    return { table: value ?? newTable(this.#arcade.getState().settings), failure: readError };
  }
}
