steps=20000
wc -l "$1"
awk -v last=$steps '{ sum += $1 } NR == last { print sum; exit }' "$1"
