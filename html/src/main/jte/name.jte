@param String text
<b>@for(String step : text.split("(?=/)", -1))${step}<wbr>@endfor</b>