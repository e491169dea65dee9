seq 2000000 >events.log
