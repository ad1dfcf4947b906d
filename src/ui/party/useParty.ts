import { useStore } from 'zustand';
import { partyStoreOf, type Party } from '../../store/partyStore';
import { useServices } from '../context';

export function useParty<Value>(select: (party: Party) => Value): Value {
  return useStore(partyStoreOf(useServices().store), select);
}
