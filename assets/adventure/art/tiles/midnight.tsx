<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="midnight" tilewidth="32" tileheight="32" tilecount="1680" columns="30">
 <image source="midnight.png" width="960" height="1792" />
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="212">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="217">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="220">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="223">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="0" y="16" width="24" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="287">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="288">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="300">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="303">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="304">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="305">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="306">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="16" y="0" width="16" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="318">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="332">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="335">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="8" y="16" width="24" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="377">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="16" y="0" width="16" height="8" />
   <object id="3" x="8" y="8" width="24" height="8" />
   <object id="4" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="0" y="16" width="24" height="8" />
   <object id="4" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="419">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="435">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="436">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="475">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="478">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="16" y="16" width="16" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="490">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="498">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="8" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="515">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="516">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="520">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="521">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="522">
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="24" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="523">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="524">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="16" y="0" width="16" height="8" />
   <object id="3" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="538">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="544">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="549">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="565">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="566">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="583">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="584">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="585">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="596">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="603">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="609">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="611">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="616">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="702">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="763">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="764">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="765">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="779">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="780">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="781">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="788">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="789">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="792">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="793">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="794">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="796">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="797">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="798">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="800">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="801">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="802">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="803">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="804">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="805">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="806">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="807">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="808">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="809">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="812">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="813">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="814">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="821">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="822">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="828">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="829">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="830">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1404">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1405">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1406">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1407">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1408">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1409">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1410">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1413">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1414">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1415">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1420">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1421">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1422">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1423">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1424">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1426">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1438">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1439">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1440">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1456">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1458">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1460">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1475">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1476">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1478">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1493">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1494">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1510">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1511">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1513">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1526">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1527">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1528">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1529">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="16" y="0" width="16" height="8" />
   <object id="3" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1538">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1539">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1540">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1542">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1543">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1544">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1546">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1548">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1549">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1550">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1551">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1552">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1553">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1555">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1556">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1557">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1558">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1559">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1590">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1591">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1595">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1597">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1599">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1601">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1603">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1611" probability="0.3" />
 <tile id="1612" probability="0.3" />
 <tile id="1613" probability="0.3" />
 <tile id="1632" probability="0.3" />
 <tile id="1633" probability="0.3" />
 <tile id="1634" probability="0.3" />
 <tile id="1647">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1651">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1659">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1662">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1663">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1664">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1665">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1666">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1667">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="flagstones" type="corner" tile="1560">
   <wangcolor name="flagstones" color="#857678" tile="1560" probability="1" />
   <wangtile tileid="1560" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1561" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1562" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1563" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1564" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1565" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1566" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1567" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1568" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1569" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1570" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1571" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1572" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1573" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1574" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1605" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1606" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1607" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1608" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1609" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1610" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1611" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1612" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1613" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1614" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1615" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1616" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1617" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1618" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1619" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1620" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1621" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1622" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1623" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1624" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1625" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="boards" type="corner" tile="1575">
   <wangcolor name="boards" color="#9e683c" tile="1575" probability="1" />
   <wangtile tileid="1575" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1576" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1577" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1578" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1579" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1580" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1581" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1582" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1583" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1584" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1585" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1586" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1587" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1588" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1589" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1626" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1627" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1628" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1629" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1630" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1631" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1632" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1633" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1634" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1635" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1636" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1637" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1638" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1639" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1640" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1641" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1642" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1643" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1644" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1645" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1646" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="wall" type="corner" tile="1590">
   <wangcolor name="wall" color="#19172a" tile="1590" probability="1" />
   <wangtile tileid="1590" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1591" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1592" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1593" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1594" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1595" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1596" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1597" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1598" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1599" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1600" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1601" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1602" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1603" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1604" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1647" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1648" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1649" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1650" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1651" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1652" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1653" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1654" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1655" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1656" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1657" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1658" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1659" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1660" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1661" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1662" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1663" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1664" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1665" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1666" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1667" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>
