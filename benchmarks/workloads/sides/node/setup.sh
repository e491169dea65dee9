# Stands in for `npm install`, which would need the network.
for i in $(seq 20); do
  mkdir -p node_modules/mix$i
  echo "{\"name\": \"mix$i\", \"version\": \"1.0.0\", \"main\": \"index.js\"}" >node_modules/mix$i/package.json
  echo "module.exports = (x) => Math.imul(x, 31) + $i;" >node_modules/mix$i/index.js
done
