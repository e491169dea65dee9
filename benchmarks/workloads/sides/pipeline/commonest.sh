steps=25000
export LC_ALL=C
head -n $steps "$1" | tr A-Z a-z | sort | uniq -c | sort -rn | sed -n 1,3p
