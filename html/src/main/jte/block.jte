@import dev.tare.html.chart.*
@import dev.tare.html.forest.ForestPlot
@import dev.tare.html.matrix.MatrixPanel
@import dev.tare.report.document.*
@import dev.tare.report.view.Figures
@param Block block
<%-- Pages of evidence are compared character by character, so even the line ends here must stay. --%>@if(block instanceof Document document)
@for(Block inner : document.blocks())@template.block(block = inner)@endfor@elseif(block instanceof Block.Group group)<div class="panel">
@for(Block inner : group.blocks())@template.block(block = inner)@endfor</div>
@elseif(block instanceof Table table)
@template.table(table = table, marked = false)
@elseif(block instanceof Block.Heading heading)
<h3 class="part">${heading.title()} <small>${heading.detail()}</small></h3>
@elseif(block instanceof Block.Paragraph paragraph)
<p>${paragraph.text().plainText()}</p>
@elseif(block instanceof Block.Remark remark)
<p class="soft">${remark.text()}</p>

@elseif(block instanceof Block.Items list)
@if(!list.lead().isEmpty())
<p>${list.lead().plainText()}</p>
@endif
@for(Inline item : list.items())
<p class="sentence">${item.plainText()}</p>
@endfor
@elseif(block instanceof Block.Notice notice)
<div class="notice ${Figures.word(notice.highlight())}">
<p>@template.mark(shape = Chart.shape(notice.highlight()))<b>${notice.headline()}</b></p>
@for(String detail : notice.details())
<p class="detail">${detail}</p>
@endfor
</div>
@elseif(block instanceof Block.Message message)
<p><b>${message.label()}:</b> @template.lines(text = message.text())</p>
@elseif(block instanceof Block.Caveats list)
<ul class="caveats">
@for(String caveat : list.caveats())
<li>@template.lines(text = caveat)</li>
@endfor
</ul>
@elseif(block instanceof Block.CodeLines code)
<pre class="command">@template.lines(text = String.join("\n", code.lines()))</pre>
@elseif(block instanceof Block.ShellCommand command)
<pre class="command">${command.line()}</pre>
@elseif(block instanceof Block.FactLists facts)
@template.facts(lists = facts.lists())
@elseif(block instanceof ForestPlot plot)
@template.forest.plot(plot = plot)
@elseif(block instanceof MatrixPanel matrix)
@template.matrix.panel(matrix = matrix)
@elseif(block instanceof CardList cards)
@template.chart.cards(list = cards)
@endif
