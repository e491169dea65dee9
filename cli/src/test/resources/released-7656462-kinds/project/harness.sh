cost=$(cat cost)
echo "BenchmarkParse 1 $(( $1 * cost * 1000 + $$ % 97 )) ns/op $(( $1 * cost * 24 )) B/op $cost allocs/op 1500.5 MB/s"
echo "TARE_JSON {\"name\": \"queue\", \"metrics\": {\"rate\": {\"value\": $(( 4000000000 / cost + $$ % 97 )), \"unit\": \"jobs/s\"}}}"
