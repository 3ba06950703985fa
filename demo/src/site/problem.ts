import type { Invalid } from 'smallball/core';

export const invalid = (field: string, message: string): Invalid => ({ status: 'invalid', field, message });

export const notAccepted = (field: string, value: string, accepted: readonly unknown[]): Invalid =>
  invalid(field, `${field} cannot be "${value}": use ${accepted.join(' or ')}.`);

/** Nothing is wrong, but the answer has yet to come. */
export const pending = (message: string): Invalid => invalid('pending', message);
