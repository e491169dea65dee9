const steps = 8000000;

function scramble(x) {
  for (let i = 0; i < steps; i++) x = Math.imul(x ^ (x >>> 15), 1664525) ^ i;
  return x;
}

let seed = 1;
for (let i = 1; i <= 20; i++) seed = require(`mix${i}`)(seed);
console.log(scramble(seed));
