export const isOnThisComputer = ({ protocol, hostname }: URL): boolean =>
  protocol === 'file:' || /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

export const hasPlayLink = (): boolean => location.hash.startsWith('#smallball=');
