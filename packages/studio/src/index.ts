export { checkListenOptions, type ListenOptions, type Server } from './http/listen.js';
export { startServer, type ServerOptions } from './start-server.js';
export { startStudio, type StudioOptions } from './start-studio.js';
