# Makes the project that the manual speaks of, in a folder that has the manual's own files.
set -e
for file in "${0%/*}"/project/*; do
  [ -e "${file##*/}" ] || cp "$file" .
done
seq 1000 >input.txt
for run in 0 1 2 3 4 5 6 7 8 9; do
  printf 'BenchmarkEncode-8 1 %s ns/op\nBenchmarkDecode-8 1 %s ns/op\n' "100.$run" "200$run" >>old.txt
  printf 'BenchmarkEncode-8 1 %s ns/op\nBenchmarkDecode-8 1 %s ns/op\n' "110.$run" "200$run" >>new.txt
done
entry='{"jmhVersion": "1.37", "benchmark": "Bench.parse", "mode": "avgt", "params": {"lib": "%s", "size": "1000"},
  "primaryMetric": {"score": 2, "scoreUnit": "ns/op", "rawData": [[1], [2], [3]]}}'
printf "[$entry, $entry]" ours theirs >jmh-result.json
printf '%s\n' /app /target '*.jar' '*.test' >.gitignore

git init -q -b main
git add . ':!Inbox.java'
git commit -qm 'First'
git tag v1.0
echo '# Later.' >>app.sh
git commit -qam 'Second'
make -s
