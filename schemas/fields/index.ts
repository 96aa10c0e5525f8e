export * from './containers';
export * from './scalars';
