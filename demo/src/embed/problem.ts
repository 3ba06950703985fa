import type { Invalid } from 'smallball/core';

export const invalid = (field: string, message: string): Invalid => ({ status: 'invalid', field, message });

export const notAccepted = (field: string, value: string, accepted: readonly unknown[]): Invalid =>
  invalid(field, `${field} cannot be "${value}": use ${accepted.join(' or ')}.`);
