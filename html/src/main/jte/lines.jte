@param String text
!{String[] lines = text.split("\n", -1);}
@for(int i = 0; i < lines.length; i++)@if(i > 0)<br>@endif${lines[i]}@endfor
