@param Verdicts verdicts
@for(Notice notice : verdicts.notices())
<div class="notice ${notice.tone().css()}">
<p>@template.mark(shape = notice.tone().shape)<b>${notice.headline()}</b></p>
@for(String detail : notice.details())
<p class="detail">${detail}</p>
@endfor
</div>
@endfor
@for(String sentence : verdicts.sentences())
<p class="sentence">${sentence}</p>
@endfor
@for(Forest forest : verdicts.forests())
<div class="panel">
@if(!forest.title().isEmpty() || !forest.counts().isEmpty())
<p class="counts">
@if(!forest.title().isEmpty())
<b>${forest.title()}</b>
@endif
@for(Forest.Count count : forest.counts())
<span class="verdict ${count.tone().css()}">@template.mark(shape = count.tone().shape)${count.text()}</span>
@endfor
</p>
@endif
@if(!forest.shown().rows().isEmpty())
@template.forest(plot = forest.shown())
@endif
@if(!forest.folded().rows().isEmpty())
<details class="more"><summary>${forest.folded().rows().size()}${forest.shown().rows().isEmpty() ? " not shown to be better or worse" : " more"}</summary>
@template.forest(plot = forest.folded())
</details>
@endif
</div>
@endfor
<p class="soft">${verdicts.remark()}</p>
