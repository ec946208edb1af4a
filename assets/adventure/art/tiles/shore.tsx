<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="shore" tilewidth="32" tileheight="32" tilecount="810" columns="30">
 <image source="shore.png" width="960" height="864" />
 <tile id="152">
  <animation>
   <frame tileid="152" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="154" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="156" duration="300" />
   <frame tileid="157" duration="300" />
   <frame tileid="156" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="159" duration="300" />
   <frame tileid="160" duration="300" />
   <frame tileid="159" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="162" duration="300" />
   <frame tileid="163" duration="300" />
   <frame tileid="162" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="168" duration="300" />
   <frame tileid="169" duration="300" />
   <frame tileid="168" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="171" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="174" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="177" duration="300" />
   <frame tileid="178" duration="300" />
   <frame tileid="179" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="182" duration="300" />
   <frame tileid="183" duration="300" />
   <frame tileid="184" duration="300" />
   <frame tileid="185" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="188" duration="300" />
   <frame tileid="189" duration="300" />
   <frame tileid="190" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="193" duration="300" />
   <frame tileid="194" duration="300" />
   <frame tileid="195" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="197" duration="300" />
   <frame tileid="198" duration="300" />
   <frame tileid="199" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="197" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="201">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="201" duration="300" />
   <frame tileid="202" duration="300" />
   <frame tileid="203" duration="300" />
   <frame tileid="204" duration="300" />
   <frame tileid="205" duration="300" />
   <frame tileid="206" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="202" duration="300" />
  </animation>
 </tile>
 <tile id="208">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="208" duration="300" />
   <frame tileid="209" duration="300" />
   <frame tileid="210" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="212" duration="300" />
   <frame tileid="213" duration="300" />
   <frame tileid="214" duration="300" />
   <frame tileid="215" duration="300" />
  </animation>
 </tile>
 <tile id="216">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="216" duration="300" />
   <frame tileid="217" duration="300" />
   <frame tileid="218" duration="300" />
   <frame tileid="219" duration="300" />
   <frame tileid="220" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="222" duration="300" />
   <frame tileid="223" duration="300" />
  </animation>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="224" duration="300" />
   <frame tileid="225" duration="300" />
   <frame tileid="226" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="228" duration="300" />
   <frame tileid="229" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="231" duration="300" />
  </animation>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="232" duration="300" />
   <frame tileid="233" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="235" duration="300" />
   <frame tileid="236" duration="300" />
   <frame tileid="237" duration="300" />
   <frame tileid="238" duration="300" />
   <frame tileid="239" duration="300" />
  </animation>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="240" duration="300" />
   <frame tileid="241" duration="300" />
   <frame tileid="242" duration="300" />
   <frame tileid="243" duration="300" />
   <frame tileid="244" duration="300" />
   <frame tileid="245" duration="300" />
   <frame tileid="246" duration="300" />
   <frame tileid="247" duration="300" />
  </animation>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="248" duration="300" />
   <frame tileid="249" duration="300" />
   <frame tileid="250" duration="300" />
   <frame tileid="251" duration="300" />
   <frame tileid="252" duration="300" />
   <frame tileid="253" duration="300" />
   <frame tileid="254" duration="300" />
   <frame tileid="255" duration="300" />
  </animation>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="256" duration="300" />
   <frame tileid="257" duration="300" />
   <frame tileid="258" duration="300" />
   <frame tileid="259" duration="300" />
   <frame tileid="260" duration="300" />
   <frame tileid="261" duration="300" />
   <frame tileid="262" duration="300" />
   <frame tileid="257" duration="300" />
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="300" />
   <frame tileid="264" duration="300" />
   <frame tileid="265" duration="300" />
   <frame tileid="266" duration="300" />
   <frame tileid="267" duration="300" />
   <frame tileid="268" duration="300" />
   <frame tileid="269" duration="300" />
   <frame tileid="264" duration="300" />
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="271" duration="300" />
   <frame tileid="272" duration="300" />
   <frame tileid="273" duration="300" />
   <frame tileid="274" duration="300" />
   <frame tileid="271" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="300" />
   <frame tileid="276" duration="300" />
   <frame tileid="277" duration="300" />
   <frame tileid="278" duration="300" />
   <frame tileid="279" duration="300" />
   <frame tileid="280" duration="300" />
   <frame tileid="281" duration="300" />
   <frame tileid="276" duration="300" />
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="300" />
   <frame tileid="283" duration="300" />
   <frame tileid="284" duration="300" />
   <frame tileid="285" duration="300" />
   <frame tileid="286" duration="300" />
   <frame tileid="287" duration="300" />
   <frame tileid="288" duration="300" />
   <frame tileid="283" duration="300" />
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="291" duration="300" />
   <frame tileid="292" duration="300" />
   <frame tileid="293" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="295" duration="300" />
   <frame tileid="296" duration="300" />
   <frame tileid="297" duration="300" />
   <frame tileid="296" duration="300" />
   <frame tileid="295" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="298" duration="300" />
   <frame tileid="299" duration="300" />
   <frame tileid="300" duration="300" />
   <frame tileid="301" duration="300" />
   <frame tileid="302" duration="300" />
   <frame tileid="303" duration="300" />
   <frame tileid="304" duration="300" />
   <frame tileid="305" duration="300" />
  </animation>
 </tile>
 <tile id="306">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="308" duration="300" />
   <frame tileid="309" duration="300" />
   <frame tileid="310" duration="300" />
   <frame tileid="311" duration="300" />
   <frame tileid="312" duration="300" />
   <frame tileid="313" duration="300" />
  </animation>
 </tile>
 <tile id="314">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="314" duration="300" />
   <frame tileid="315" duration="300" />
   <frame tileid="316" duration="300" />
   <frame tileid="317" duration="300" />
   <frame tileid="318" duration="300" />
   <frame tileid="319" duration="300" />
   <frame tileid="320" duration="300" />
   <frame tileid="321" duration="300" />
  </animation>
 </tile>
 <tile id="322">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="322" duration="300" />
   <frame tileid="323" duration="300" />
   <frame tileid="324" duration="300" />
   <frame tileid="325" duration="300" />
   <frame tileid="326" duration="300" />
   <frame tileid="327" duration="300" />
   <frame tileid="328" duration="300" />
   <frame tileid="329" duration="300" />
  </animation>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="330" duration="300" />
   <frame tileid="331" duration="300" />
   <frame tileid="332" duration="300" />
   <frame tileid="333" duration="300" />
   <frame tileid="334" duration="300" />
   <frame tileid="335" duration="300" />
   <frame tileid="336" duration="300" />
   <frame tileid="337" duration="300" />
  </animation>
 </tile>
 <tile id="338">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="338" duration="300" />
   <frame tileid="339" duration="300" />
   <frame tileid="340" duration="300" />
   <frame tileid="341" duration="300" />
   <frame tileid="342" duration="300" />
   <frame tileid="343" duration="300" />
   <frame tileid="344" duration="300" />
   <frame tileid="345" duration="300" />
  </animation>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="346" duration="300" />
   <frame tileid="347" duration="300" />
   <frame tileid="348" duration="300" />
   <frame tileid="349" duration="300" />
   <frame tileid="350" duration="300" />
   <frame tileid="351" duration="300" />
   <frame tileid="352" duration="300" />
   <frame tileid="353" duration="300" />
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="354" duration="300" />
   <frame tileid="355" duration="300" />
   <frame tileid="356" duration="300" />
   <frame tileid="357" duration="300" />
   <frame tileid="358" duration="300" />
   <frame tileid="359" duration="300" />
   <frame tileid="360" duration="300" />
   <frame tileid="361" duration="300" />
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="362" duration="300" />
   <frame tileid="363" duration="300" />
   <frame tileid="364" duration="300" />
   <frame tileid="365" duration="300" />
   <frame tileid="366" duration="300" />
   <frame tileid="367" duration="300" />
   <frame tileid="368" duration="300" />
   <frame tileid="369" duration="300" />
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="370" duration="300" />
   <frame tileid="371" duration="300" />
   <frame tileid="372" duration="300" />
   <frame tileid="373" duration="300" />
   <frame tileid="374" duration="300" />
   <frame tileid="375" duration="300" />
   <frame tileid="376" duration="300" />
   <frame tileid="377" duration="300" />
  </animation>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="378" duration="300" />
   <frame tileid="379" duration="300" />
   <frame tileid="380" duration="300" />
   <frame tileid="381" duration="300" />
   <frame tileid="382" duration="300" />
   <frame tileid="383" duration="300" />
   <frame tileid="384" duration="300" />
   <frame tileid="385" duration="300" />
  </animation>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="386" duration="300" />
   <frame tileid="387" duration="300" />
   <frame tileid="388" duration="300" />
   <frame tileid="389" duration="300" />
   <frame tileid="390" duration="300" />
   <frame tileid="391" duration="300" />
   <frame tileid="392" duration="300" />
   <frame tileid="393" duration="300" />
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="394" duration="300" />
   <frame tileid="395" duration="300" />
   <frame tileid="396" duration="300" />
   <frame tileid="397" duration="300" />
   <frame tileid="398" duration="300" />
   <frame tileid="399" duration="300" />
   <frame tileid="400" duration="300" />
   <frame tileid="401" duration="300" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="402" duration="300" />
   <frame tileid="403" duration="300" />
   <frame tileid="404" duration="300" />
   <frame tileid="405" duration="300" />
   <frame tileid="406" duration="300" />
   <frame tileid="407" duration="300" />
   <frame tileid="408" duration="300" />
   <frame tileid="409" duration="300" />
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="410" duration="300" />
   <frame tileid="411" duration="300" />
   <frame tileid="412" duration="300" />
   <frame tileid="413" duration="300" />
   <frame tileid="414" duration="300" />
   <frame tileid="415" duration="300" />
   <frame tileid="416" duration="300" />
   <frame tileid="417" duration="300" />
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="418" duration="300" />
   <frame tileid="419" duration="300" />
   <frame tileid="420" duration="300" />
   <frame tileid="421" duration="300" />
   <frame tileid="422" duration="300" />
   <frame tileid="423" duration="300" />
   <frame tileid="424" duration="300" />
   <frame tileid="425" duration="300" />
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="426" duration="300" />
   <frame tileid="427" duration="300" />
   <frame tileid="428" duration="300" />
   <frame tileid="429" duration="300" />
   <frame tileid="430" duration="300" />
   <frame tileid="431" duration="300" />
   <frame tileid="432" duration="300" />
   <frame tileid="433" duration="300" />
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="434" duration="300" />
   <frame tileid="435" duration="300" />
   <frame tileid="436" duration="300" />
   <frame tileid="437" duration="300" />
   <frame tileid="438" duration="300" />
   <frame tileid="439" duration="300" />
   <frame tileid="440" duration="300" />
   <frame tileid="441" duration="300" />
  </animation>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="442" duration="300" />
   <frame tileid="443" duration="300" />
   <frame tileid="444" duration="300" />
   <frame tileid="445" duration="300" />
   <frame tileid="446" duration="300" />
   <frame tileid="447" duration="300" />
   <frame tileid="448" duration="300" />
   <frame tileid="449" duration="300" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="450" duration="300" />
   <frame tileid="451" duration="300" />
   <frame tileid="452" duration="300" />
   <frame tileid="453" duration="300" />
   <frame tileid="454" duration="300" />
   <frame tileid="455" duration="300" />
   <frame tileid="456" duration="300" />
   <frame tileid="457" duration="300" />
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="458" duration="300" />
   <frame tileid="459" duration="300" />
   <frame tileid="460" duration="300" />
   <frame tileid="461" duration="300" />
   <frame tileid="462" duration="300" />
   <frame tileid="463" duration="300" />
   <frame tileid="464" duration="300" />
   <frame tileid="465" duration="300" />
  </animation>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="466" duration="300" />
   <frame tileid="467" duration="300" />
   <frame tileid="468" duration="300" />
   <frame tileid="469" duration="300" />
   <frame tileid="470" duration="300" />
   <frame tileid="471" duration="300" />
   <frame tileid="472" duration="300" />
   <frame tileid="473" duration="300" />
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="474" duration="300" />
   <frame tileid="475" duration="300" />
   <frame tileid="476" duration="300" />
   <frame tileid="477" duration="300" />
   <frame tileid="478" duration="300" />
   <frame tileid="479" duration="300" />
   <frame tileid="480" duration="300" />
   <frame tileid="481" duration="300" />
  </animation>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="482" duration="300" />
   <frame tileid="483" duration="300" />
   <frame tileid="484" duration="300" />
   <frame tileid="485" duration="300" />
   <frame tileid="486" duration="300" />
   <frame tileid="487" duration="300" />
   <frame tileid="488" duration="300" />
   <frame tileid="489" duration="300" />
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="490" duration="300" />
   <frame tileid="491" duration="300" />
   <frame tileid="492" duration="300" />
   <frame tileid="493" duration="300" />
   <frame tileid="494" duration="300" />
   <frame tileid="495" duration="300" />
   <frame tileid="496" duration="300" />
   <frame tileid="497" duration="300" />
  </animation>
 </tile>
 <tile id="498">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="498" duration="300" />
   <frame tileid="499" duration="300" />
   <frame tileid="500" duration="300" />
   <frame tileid="501" duration="300" />
   <frame tileid="502" duration="300" />
   <frame tileid="503" duration="300" />
   <frame tileid="504" duration="300" />
   <frame tileid="505" duration="300" />
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="506" duration="300" />
   <frame tileid="507" duration="300" />
   <frame tileid="508" duration="300" />
   <frame tileid="509" duration="300" />
   <frame tileid="510" duration="300" />
   <frame tileid="511" duration="300" />
   <frame tileid="512" duration="300" />
   <frame tileid="513" duration="300" />
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="514" duration="300" />
   <frame tileid="515" duration="300" />
   <frame tileid="516" duration="300" />
   <frame tileid="517" duration="300" />
   <frame tileid="518" duration="300" />
   <frame tileid="519" duration="300" />
   <frame tileid="520" duration="300" />
   <frame tileid="521" duration="300" />
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="522" duration="300" />
   <frame tileid="523" duration="300" />
   <frame tileid="524" duration="300" />
   <frame tileid="525" duration="300" />
   <frame tileid="526" duration="300" />
   <frame tileid="527" duration="300" />
   <frame tileid="528" duration="300" />
   <frame tileid="529" duration="300" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="530" duration="300" />
   <frame tileid="531" duration="300" />
   <frame tileid="532" duration="300" />
   <frame tileid="533" duration="300" />
   <frame tileid="534" duration="300" />
   <frame tileid="535" duration="300" />
   <frame tileid="536" duration="300" />
   <frame tileid="536" duration="300" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="537" duration="300" />
   <frame tileid="538" duration="300" />
   <frame tileid="539" duration="300" />
   <frame tileid="540" duration="300" />
   <frame tileid="541" duration="300" />
   <frame tileid="542" duration="300" />
   <frame tileid="543" duration="300" />
   <frame tileid="543" duration="300" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="544" duration="300" />
   <frame tileid="545" duration="300" />
   <frame tileid="546" duration="300" />
   <frame tileid="547" duration="300" />
   <frame tileid="548" duration="300" />
   <frame tileid="549" duration="300" />
   <frame tileid="550" duration="300" />
   <frame tileid="550" duration="300" />
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="551" duration="300" />
   <frame tileid="552" duration="300" />
   <frame tileid="553" duration="300" />
   <frame tileid="554" duration="300" />
   <frame tileid="555" duration="300" />
   <frame tileid="556" duration="300" />
   <frame tileid="557" duration="300" />
   <frame tileid="557" duration="300" />
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="558" duration="300" />
   <frame tileid="559" duration="300" />
   <frame tileid="560" duration="300" />
   <frame tileid="561" duration="300" />
   <frame tileid="562" duration="300" />
   <frame tileid="563" duration="300" />
   <frame tileid="564" duration="300" />
   <frame tileid="564" duration="300" />
  </animation>
 </tile>
 <tile id="565">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="565" duration="300" />
   <frame tileid="566" duration="300" />
   <frame tileid="567" duration="300" />
   <frame tileid="568" duration="300" />
   <frame tileid="569" duration="300" />
   <frame tileid="570" duration="300" />
   <frame tileid="571" duration="300" />
   <frame tileid="571" duration="300" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="572" duration="300" />
   <frame tileid="573" duration="300" />
   <frame tileid="574" duration="300" />
   <frame tileid="575" duration="300" />
   <frame tileid="576" duration="300" />
   <frame tileid="576" duration="300" />
   <frame tileid="577" duration="300" />
   <frame tileid="577" duration="300" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="578" duration="300" />
   <frame tileid="579" duration="300" />
   <frame tileid="580" duration="300" />
   <frame tileid="580" duration="300" />
   <frame tileid="581" duration="300" />
   <frame tileid="581" duration="300" />
   <frame tileid="582" duration="300" />
   <frame tileid="582" duration="300" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="583" duration="300" />
   <frame tileid="584" duration="300" />
   <frame tileid="585" duration="300" />
   <frame tileid="585" duration="300" />
   <frame tileid="586" duration="300" />
   <frame tileid="586" duration="300" />
   <frame tileid="587" duration="300" />
   <frame tileid="587" duration="300" />
  </animation>
 </tile>
 <tile id="588">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="588" duration="300" />
   <frame tileid="589" duration="300" />
   <frame tileid="590" duration="300" />
   <frame tileid="590" duration="300" />
   <frame tileid="591" duration="300" />
   <frame tileid="591" duration="300" />
   <frame tileid="592" duration="300" />
   <frame tileid="592" duration="300" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="593" duration="300" />
   <frame tileid="594" duration="300" />
   <frame tileid="595" duration="300" />
   <frame tileid="595" duration="300" />
   <frame tileid="596" duration="300" />
   <frame tileid="596" duration="300" />
   <frame tileid="597" duration="300" />
   <frame tileid="597" duration="300" />
  </animation>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="598" duration="300" />
   <frame tileid="599" duration="300" />
   <frame tileid="600" duration="300" />
   <frame tileid="601" duration="300" />
   <frame tileid="602" duration="300" />
   <frame tileid="602" duration="300" />
   <frame tileid="603" duration="300" />
   <frame tileid="603" duration="300" />
  </animation>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="604" duration="300" />
   <frame tileid="605" duration="300" />
   <frame tileid="606" duration="300" />
   <frame tileid="607" duration="300" />
   <frame tileid="608" duration="300" />
   <frame tileid="608" duration="300" />
   <frame tileid="609" duration="300" />
   <frame tileid="609" duration="300" />
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="610" duration="300" />
   <frame tileid="611" duration="300" />
   <frame tileid="612" duration="300" />
   <frame tileid="613" duration="300" />
   <frame tileid="614" duration="300" />
   <frame tileid="615" duration="300" />
   <frame tileid="616" duration="300" />
   <frame tileid="616" duration="300" />
  </animation>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="617" duration="300" />
   <frame tileid="618" duration="300" />
   <frame tileid="619" duration="300" />
   <frame tileid="620" duration="300" />
   <frame tileid="621" duration="300" />
   <frame tileid="622" duration="300" />
   <frame tileid="623" duration="300" />
   <frame tileid="623" duration="300" />
  </animation>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="624" duration="300" />
   <frame tileid="625" duration="300" />
   <frame tileid="626" duration="300" />
   <frame tileid="627" duration="300" />
   <frame tileid="628" duration="300" />
   <frame tileid="628" duration="300" />
   <frame tileid="629" duration="300" />
   <frame tileid="629" duration="300" />
  </animation>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="630" duration="300" />
   <frame tileid="631" duration="300" />
   <frame tileid="632" duration="300" />
   <frame tileid="633" duration="300" />
   <frame tileid="634" duration="300" />
   <frame tileid="635" duration="300" />
   <frame tileid="636" duration="300" />
   <frame tileid="636" duration="300" />
  </animation>
 </tile>
 <tile id="637">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="637" duration="300" />
   <frame tileid="638" duration="300" />
   <frame tileid="639" duration="300" />
   <frame tileid="640" duration="300" />
   <frame tileid="641" duration="300" />
   <frame tileid="642" duration="300" />
   <frame tileid="643" duration="300" />
   <frame tileid="643" duration="300" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="644" duration="300" />
   <frame tileid="645" duration="300" />
   <frame tileid="646" duration="300" />
   <frame tileid="647" duration="300" />
   <frame tileid="648" duration="300" />
   <frame tileid="649" duration="300" />
   <frame tileid="650" duration="300" />
   <frame tileid="651" duration="300" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="652" duration="300" />
   <frame tileid="653" duration="300" />
   <frame tileid="654" duration="300" />
   <frame tileid="655" duration="300" />
   <frame tileid="656" duration="300" />
   <frame tileid="656" duration="300" />
   <frame tileid="657" duration="300" />
   <frame tileid="657" duration="300" />
  </animation>
 </tile>
 <tile id="658">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="658" duration="300" />
   <frame tileid="659" duration="300" />
   <frame tileid="660" duration="300" />
   <frame tileid="660" duration="300" />
   <frame tileid="661" duration="300" />
   <frame tileid="661" duration="300" />
   <frame tileid="662" duration="300" />
   <frame tileid="662" duration="300" />
  </animation>
 </tile>
 <tile id="663">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="663" duration="300" />
   <frame tileid="664" duration="300" />
   <frame tileid="665" duration="300" />
   <frame tileid="666" duration="300" />
   <frame tileid="667" duration="300" />
   <frame tileid="667" duration="300" />
   <frame tileid="668" duration="300" />
   <frame tileid="668" duration="300" />
  </animation>
 </tile>
 <tile id="669">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="669" duration="300" />
   <frame tileid="670" duration="300" />
   <frame tileid="671" duration="300" />
   <frame tileid="671" duration="300" />
   <frame tileid="672" duration="300" />
   <frame tileid="672" duration="300" />
   <frame tileid="673" duration="300" />
   <frame tileid="673" duration="300" />
  </animation>
 </tile>
 <tile id="674">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="674" duration="300" />
   <frame tileid="675" duration="300" />
   <frame tileid="676" duration="300" />
   <frame tileid="676" duration="300" />
   <frame tileid="677" duration="300" />
   <frame tileid="677" duration="300" />
   <frame tileid="678" duration="300" />
   <frame tileid="678" duration="300" />
  </animation>
 </tile>
 <tile id="679">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="679" duration="300" />
   <frame tileid="680" duration="300" />
   <frame tileid="681" duration="300" />
   <frame tileid="681" duration="300" />
   <frame tileid="682" duration="300" />
   <frame tileid="682" duration="300" />
   <frame tileid="683" duration="300" />
   <frame tileid="683" duration="300" />
  </animation>
 </tile>
 <tile id="684">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="684" duration="300" />
   <frame tileid="685" duration="300" />
   <frame tileid="686" duration="300" />
   <frame tileid="686" duration="300" />
   <frame tileid="687" duration="300" />
   <frame tileid="687" duration="300" />
   <frame tileid="688" duration="300" />
   <frame tileid="688" duration="300" />
  </animation>
 </tile>
 <tile id="689">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="689" duration="300" />
   <frame tileid="690" duration="300" />
   <frame tileid="691" duration="300" />
   <frame tileid="691" duration="300" />
   <frame tileid="692" duration="300" />
   <frame tileid="692" duration="300" />
   <frame tileid="693" duration="300" />
   <frame tileid="693" duration="300" />
  </animation>
 </tile>
 <tile id="694">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="694" duration="300" />
   <frame tileid="695" duration="300" />
   <frame tileid="696" duration="300" />
   <frame tileid="696" duration="300" />
   <frame tileid="697" duration="300" />
   <frame tileid="697" duration="300" />
   <frame tileid="698" duration="300" />
   <frame tileid="698" duration="300" />
  </animation>
 </tile>
 <tile id="699">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="699" duration="300" />
   <frame tileid="700" duration="300" />
   <frame tileid="701" duration="300" />
   <frame tileid="701" duration="300" />
   <frame tileid="702" duration="300" />
   <frame tileid="702" duration="300" />
   <frame tileid="703" duration="300" />
   <frame tileid="703" duration="300" />
  </animation>
 </tile>
 <tile id="704">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="704" duration="300" />
   <frame tileid="705" duration="300" />
   <frame tileid="706" duration="300" />
   <frame tileid="706" duration="300" />
   <frame tileid="707" duration="300" />
   <frame tileid="707" duration="300" />
   <frame tileid="708" duration="300" />
   <frame tileid="708" duration="300" />
  </animation>
 </tile>
 <tile id="709">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="709" duration="300" />
   <frame tileid="710" duration="300" />
   <frame tileid="711" duration="300" />
   <frame tileid="711" duration="300" />
   <frame tileid="712" duration="300" />
   <frame tileid="712" duration="300" />
   <frame tileid="713" duration="300" />
   <frame tileid="713" duration="300" />
  </animation>
 </tile>
 <tile id="729">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="730">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="731">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="732">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="733">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="734">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="735">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="736">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="737">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="738">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="739">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="740">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="741">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="742">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="743">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="750" probability="0.3" />
 <tile id="751" probability="0.3" />
 <tile id="752" probability="0.3" />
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
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="775">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="776">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="777">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="778">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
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
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="782">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="783">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="784">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="785">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="sand" type="corner" tile="714">
   <wangcolor name="sand" color="#e0c283" tile="714" probability="1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="716" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="717" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="718" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="719" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="720" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="721" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="722" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="723" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="724" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="725" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="726" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="727" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="728" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="744" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="745" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="746" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="747" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="748" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="751" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="753" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="754" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="755" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="756" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="757" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="758" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="759" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="760" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="761" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="762" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="763" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="764" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="sea" type="corner" tile="729">
   <wangcolor name="sea" color="#1b4f7e" tile="729" probability="1" />
   <wangtile tileid="729" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="730" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="731" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="732" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="733" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="734" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="735" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="736" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="737" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="738" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="739" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="740" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="741" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="742" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="743" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="765" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="766" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="768" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="769" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="770" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="771" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="772" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="773" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="774" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="775" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="776" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="777" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="778" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="779" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="780" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="781" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="782" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="783" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="784" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="785" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>
