/** In Vite: `vue({ template: { compilerOptions } })`. */
export const compilerOptions = { isCustomElement: (tag) => tag.includes('-') };
