import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import tseslint from 'typescript-eslint';

const mayImport = {
  core: [],
  io: ['core'],
  foundation: ['core', 'io'],
  stage: ['core', 'foundation'],
  composition: ['core', 'io', 'foundation', 'stage'],
  entry: ['core', 'io', 'foundation', 'stage', 'composition', 'entry'],
};

export default tseslint.config(
  { ignores: ['**/dist', '**/.*/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.fixture.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Tests may cross layers, to run a stage against the real reader.
    files: ['packages/**/*.ts'],
    ignores: ['**/*.test.ts', '**/*.fixture.ts'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          banTransitiveDependencies: true,
          depConstraints: [
            ...Object.entries(mayImport).map(([layer, below]) => ({
              sourceTag: `layer:${layer}`,
              onlyDependOnLibsWithTags: below.map((name) => `layer:${name}`),
            })),
          ],
        },
      ],
    },
  },
  {
    files: ['packages/**/*.ts'],
    ignores: ['packages/reader/**'],
    rules: { 'no-restricted-imports': ['error', 'onnxruntime-node'] },
  },
);
