// A lint plugin. JavaScript engines agree to the bit only on these parts of Math.
const EXACT = new Set([
  'abs',
  'ceil',
  'floor',
  'imul',
  'max',
  'min',
  'round',
  'sign',
  'sqrt',
  'trunc',
]);

const exactArithmetic = {
  create(context) {
    const ban = (node, what) =>
      context.report({ node, message: `${what} can differ between engines or runs.` });
    const checkOperator = (node) => node.operator.startsWith('**') && ban(node, '`**`');
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      MemberExpression(node) {
        const { name = '' } = node.property;
        const isConstant = /^[A-Z]/.test(name);
        if (node.object.name === 'Math' && !isConstant && !EXACT.has(name))
          ban(node, `Math.${name}`);
      },
    };
  },
};

export default { meta: { name: 'determinism' }, rules: { 'exact-arithmetic': exactArithmetic } };
