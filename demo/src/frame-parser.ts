import { readHouse } from './embed/house/fields.js';

// A frame loads this only for an address that has a house chart as text.

Object.assign(window, { smallballReadHouse: readHouse });
